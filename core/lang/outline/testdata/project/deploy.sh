#!/bin/bash
source "$DIR/lib/common.sh"
TARGET=prod
deploy() {
  step=1
}
