from flask import request
from net import ping


def status():
    ping(request.args["host"])
