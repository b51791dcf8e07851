class Payment:
    def charge(self):
        self.gateway.take(self.amount)

    def refund(self):
        self.gateway.give(self.amount)
