module github.com/groundwork-fn/groundwork/tests

go 1.26.0
