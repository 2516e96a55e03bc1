module github.com/groundwork-fn/groundwork/apis

go 1.26.0
