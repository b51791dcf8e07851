def charge(account):
    pass


def buy():
    charge("ACCT-1234")
