module github.com/groundwork-fn/groundwork/functions/upboundreposet

go 1.26.0
