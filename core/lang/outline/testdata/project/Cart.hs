module Cart where
import Shop.Item
data Cart = Cart [Int]
class Priced a where
  price :: a -> Int
total :: Cart -> Int
total (Cart xs) = sum xs
