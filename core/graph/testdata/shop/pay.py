class Method:
    def charge(self, amount):
        raise NotImplementedError


class Card(Method):
    def charge(self, amount):
        return amount
