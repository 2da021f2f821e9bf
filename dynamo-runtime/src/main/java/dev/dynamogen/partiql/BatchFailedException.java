package dev.dynamogen.partiql;

/** Some statements of a batch failed; the others were carried out. The cause is the first failure. */
public final class BatchFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient PartiqlResults results;

    BatchFailedException(PartiqlResults results, int statements) {
        super(
                results.failed().size() + " of the batch's " + statements + " statements failed, first "
                        + results.failed().get(0),
                results.failure(results.failed().get(0)).orElseThrow());
        this.results = results;
    }

    /** What became of each statement. */
    public PartiqlResults results() {
        return results;
    }
}
