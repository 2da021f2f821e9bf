package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.AttributeConverter;
import dev.dynamogen.e2e.shapes.Ticket.Cents;
import java.math.BigDecimal;

final class CentsConverter implements AttributeConverter<Cents, BigDecimal> {
    @Override
    public BigDecimal toStored(Cents value) {
        return BigDecimal.valueOf(value.amount(), 2);
    }

    @Override
    public Cents fromStored(BigDecimal stored) {
        return new Cents(stored.movePointRight(2).longValueExact());
    }
}
