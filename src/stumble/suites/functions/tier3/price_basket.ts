type Purchase = { product: string; cents: number; quantity: number };
type Coupon =
  | { tag: "PercentOff"; percent: number }
  | { tag: "CentsOff"; amount: number; threshold: number }
  | { tag: "ThirdFree"; product: string };

export function price_basket(basket: Purchase[], coupon: Coupon | null): number {
  const subtotal = basket.reduce((total, { cents, quantity }) => total + cents * quantity, 0);
  if (coupon === null) return subtotal;
  switch (coupon.tag) {
    case "PercentOff":
      return subtotal - Math.floor((subtotal * coupon.percent) / 100);
    case "CentsOff":
      return subtotal >= coupon.threshold ? Math.max(subtotal - coupon.amount, 0) : subtotal;
    case "ThirdFree":
      return basket
        .filter(({ product }) => product === coupon.product)
        .reduce((total, { cents, quantity }) => total - cents * Math.floor(quantity / 3), subtotal);
  }
}
