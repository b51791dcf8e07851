services:
  cart: {build: cart}
  pay: {build: pay}
