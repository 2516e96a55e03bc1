module github.com/groundwork-fn/groundwork/functions/environments

go 1.26.0
