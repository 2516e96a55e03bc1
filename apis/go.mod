module github.com/groundwork-fn/groundwork/apis

go 1.26.0

require (
	github.com/groundwork-fn/groundwork/common v0.0.0
	k8s.io/apimachinery v0.35.3
)

require (
	github.com/crossplane/function-sdk-go v0.7.1 // indirect
	github.com/go-logr/logr v1.4.3 // indirect
	golang.org/x/net v0.54.0 // indirect
	golang.org/x/sys v0.45.0 // indirect
	golang.org/x/text v0.37.0 // indirect
	google.golang.org/genproto/googleapis/rpc v0.0.0-20260427160629-7cedc36a6bc4 // indirect
	google.golang.org/grpc v1.81.1 // indirect
	google.golang.org/protobuf v1.36.11 // indirect
	k8s.io/klog/v2 v2.130.1 // indirect
	k8s.io/utils v0.0.0-20260319190234-28399d86e0b5 // indirect
)

replace github.com/groundwork-fn/groundwork/common => ../common
