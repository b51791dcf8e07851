const std = @import("std");
pub const Cart = struct {
    size: u8,
    pub fn total() u8 { const zero = 0; return zero; }
};
test "total" {}
