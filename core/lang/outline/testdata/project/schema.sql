CREATE TABLE carts (id INT, total INT);
CREATE VIEW open_carts AS SELECT id FROM carts;
