import "./lib/Owned.sol";
contract Cart is Owned {
    uint size;
    event Paid(uint amount);
    function total() public returns (uint) { return 0; }
}
