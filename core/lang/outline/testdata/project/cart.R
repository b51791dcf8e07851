library(dplyr)
rate <- 2
total <- function(cart) {
  sum <- 0
}
