module github.com/groundwork-fn/groundwork/functions/sharedawssecret

go 1.26.0
