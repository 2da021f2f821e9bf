package demo.plain;

import java.math.BigDecimal;

public record Money(BigDecimal amount, String currency) {}
