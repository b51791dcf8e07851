import shop.Item;
class Cart {
  int size;
  int total() { return 0; }
}
