package dev.dynamogen.benchmarks.model;

/** {@link Line} as a bean. */
@SuppressWarnings("NullAway.Init")
public final class LineBean {
    private String sku;
    private int quantity;
    private long cents;

    public String getSku() {
        return sku;
    }

    public void setSku(String sku) {
        this.sku = sku;
    }

    public int getQuantity() {
        return quantity;
    }

    public void setQuantity(int quantity) {
        this.quantity = quantity;
    }

    public long getCents() {
        return cents;
    }

    public void setCents(long cents) {
        this.cents = cents;
    }
}
