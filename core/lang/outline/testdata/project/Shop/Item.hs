module Shop.Item where
none = 0
