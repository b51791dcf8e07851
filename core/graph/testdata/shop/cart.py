from pay import Card, Method


def buy():
    Card().charge(1)


def renew(method: Method):
    method.charge(2)


def retry(anything):
    anything.charge(3)
