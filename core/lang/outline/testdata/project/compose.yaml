services:
  web:
    image: shop
