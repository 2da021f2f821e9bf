package dev.dynamogen.shop;

/** An order was not placed, because the warehouse has too few units for one of its lines. */
public final class OutOfStockException extends RuntimeException {
    private final transient Checkout.Line line;
    private final int available;

    OutOfStockException(Checkout.Line line, int available) {
        super("Warehouse " + line.warehouseId() + " has " + available + " of product " + line.productId() + ", not "
                + line.quantity());
        this.line = line;
        this.available = available;
    }

    /** The line that was short. */
    public Checkout.Line line() {
        return line;
    }

    /** How many units there were. */
    public int available() {
        return available;
    }
}
