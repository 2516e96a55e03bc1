module github.com/groundwork-fn/groundwork/cmd/groundwork

go 1.26.0
