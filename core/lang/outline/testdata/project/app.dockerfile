FROM golang:1 AS build
ARG VERSION=1
ENV MODE=prod
