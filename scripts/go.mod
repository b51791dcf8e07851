module github.com/trace/trace/scripts

go 1.26
