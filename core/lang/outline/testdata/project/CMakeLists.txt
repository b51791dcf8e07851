project(shop)
include(lib/helpers.cmake)
option(FAST "Go fast" ON)
add_library(cart cart.c)
