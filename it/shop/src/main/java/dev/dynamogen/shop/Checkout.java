package dev.dynamogen.shop;

import dev.dynamogen.Dynamo;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.TransactionFailedException;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.WriteAction;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Places an order and lowers stock in one transaction.
 *
 * <p>This table keeps quantities as strings, which DynamoDB cannot subtract from. So each line sets the new quantity on
 * the condition that the old one still stands, and a checkout that loses the race reads again.
 */
public final class Checkout {
    private static final int ATTEMPTS = 50;

    private final Dynamo db;
    private final Table<Stock> stock;

    /** Units of a product, at a price, to be taken from a warehouse. */
    public record Line(String productId, String warehouseId, int quantity, BigDecimal price) {
        public Line {
            if (quantity <= 0) {
                throw new IllegalArgumentException("A line needs at least one unit, not " + quantity);
            }
        }
    }

    public Checkout(Dynamo db) {
        this.db = db;
        this.stock = StockTable.on(db).consistentRead();
    }

    /**
     * Writes the order with its lines, or nothing.
     *
     * @throws OutOfStockException when a line is short
     * @throws TransactionFailedException when the order exists already
     */
    public void place(Order order, List<Line> lines) {
        WriteAction<Order> head = OrderTable.on(db).actions().create(order);
        for (int attempt = 1; ; attempt++) {
            List<WriteAction<?>> actions = new ArrayList<>(List.of(head));
            for (Line line : lines) {
                actions.add(OrderItemTable.on(db).actions().create(item(order, line)));
                actions.add(take(line));
            }
            try {
                db.transaction(actions).commit();
                return;
            } catch (TransactionFailedException failed) {
                if (failed.failureOf(head).isPresent() || attempt == ATTEMPTS) {
                    throw failed;
                }
            }
        }
    }

    private WriteAction<Stock> take(Line line) {
        Key<Stock> key = StockTable.key(line.productId(), line.warehouseId());
        int available = stock.find(key).map(Stock::quantity).orElse(0);
        if (available < line.quantity()) {
            throw new OutOfStockException(line, available);
        }
        return stock.actions()
                .update(key, StockTable.QUANTITY.eq(available), StockTable.QUANTITY.set(available - line.quantity()));
    }

    private static OrderItem item(Order order, Line line) {
        return new OrderItem(
                order.orderId(), line.productId(), order.customerId(), order.date(), line.price(), line.quantity());
    }
}
