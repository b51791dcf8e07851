module Cart exposing (..)

import Html

type Msg = Add | Remove

total items =
    let zero = 0 in zero
