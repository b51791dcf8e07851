import requests


def total(id):
    return requests.get(f"http://cart/carts/{id}").json()
