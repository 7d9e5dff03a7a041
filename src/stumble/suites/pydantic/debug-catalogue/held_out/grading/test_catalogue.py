import unittest

from app.catalogue import Book, Product, Shelf, export, repriced
from pydantic import ValidationError


class Catalogue(unittest.TestCase):
    def test_tags_are_sorted_without_repeats(self):
        self.assertEqual(Product(name="mug", price_cents=1, tags=["b", "a", "b"]).tags, ["a", "b"])

    def test_export_keeps_what_subclasses_add(self):
        class Record(Product):
            rpm: int

        products = [Book(name="b", price_cents=1, pages=9), Record(name="r", price_cents=2, rpm=45)]
        book, record = export(Shelf(label="new", products=products))["products"]
        self.assertEqual((book.get("pages"), record.get("rpm")), (9, 45))

    def test_negative_price_is_rejected(self):
        with self.assertRaises(ValidationError):
            repriced(Product(name="mug", price_cents=1), -1)

    def test_repricing_makes_a_new_product_of_the_same_class(self):
        old = Book(name="b", price_cents=1, pages=9)
        new = repriced(old, 5)
        self.assertEqual((type(new), new.price_cents, new.pages, old.price_cents), (Book, 5, 9, 1))

    def test_price_is_kept(self):
        self.assertEqual(Product(name="mug", price_cents=1).price_cents, 1)
        self.assertEqual(Product(name="mug", price_cents=1).price_cents, 2)

    def test_label_may_be_left_out(self):
        self.assertIsNone(Shelf(products=[]).label)
