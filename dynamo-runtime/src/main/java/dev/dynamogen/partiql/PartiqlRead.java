package dev.dynamogen.partiql;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.partiql.BoundPartiql;
import dev.dynamogen.internal.partiql.ItemStatement;
import dev.dynamogen.internal.partiql.SelectRun;
import dev.dynamogen.internal.partiql.SelectedRows;
import dev.dynamogen.internal.partiql.SentRead;
import dev.dynamogen.internal.partiql.TypedRead;
import dev.dynamogen.internal.plan.TableOrIndex;
import dev.dynamogen.internal.query.Pages;
import dev.dynamogen.internal.request.Chunk;
import dev.dynamogen.internal.request.Operation;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.AsyncItems;
import dev.dynamogen.result.Items;
import dev.dynamogen.result.Page;
import dev.dynamogen.schema.IndexDefinition;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@code SELECT}. In a batch or a transaction it must name one item, and its result is that row if it matches.
 *
 * @param <R> the type of its rows
 */
public final class PartiqlRead<R> extends PartiqlStatement<Optional<R>> {
    private final ItemCodec<R> maker;
    private final QueryOptions options;

    /** Applications get one from {@link Partiql#select} or a declared statement. */
    public PartiqlRead(BoundPartiql binding, ItemCodec<R> maker, QueryOptions options) {
        super(binding);
        this.maker = maker;
        this.options = options;
    }

    /** The same statement with these options. A start key must come from a page of this statement. */
    public PartiqlRead<R> with(QueryOptions newOptions) {
        return new PartiqlRead<>(binding, maker, Objects.requireNonNull(newOptions, "options"));
    }

    /** The same statement, which may read its whole table or index although deliberate scans are required. */
    public PartiqlRead<R> scan() {
        return new PartiqlRead<>(binding.allowingScans(), maker, options);
    }

    /** The rows, a page at a time as they are consumed. */
    public Items<R> many() {
        return new Items<>(binding.session(), chunks());
    }

    /** The rows of one request. DynamoDB does not tell how many it filtered out, so the scanned count leaves those out. */
    public Page<R> page() {
        return binding.session().run(onePage());
    }

    /** The first row, reading on through empty pages. */
    public Optional<R> first() {
        return binding.session().run(firstRow());
    }

    /** The number of rows, on all pages. */
    public long count() {
        return binding.session().run(counting());
    }

    /** The same statement, without blocking. */
    public Async async() {
        return new Async();
    }

    /** A {@code SELECT} on the async client. */
    public final class Async {
        private Async() {}

        /** As {@link PartiqlRead#many}. */
        public AsyncItems<R> many() {
            return new AsyncItems<>(binding.session(), chunks());
        }

        /** As {@link PartiqlRead#page}. */
        public CompletableFuture<Page<R>> page() {
            return binding.session().start(PartiqlRead.this::onePage);
        }

        /** As {@link PartiqlRead#first}. */
        public CompletableFuture<Optional<R>> first() {
            return binding.session().start(PartiqlRead.this::firstRow);
        }

        /** As {@link PartiqlRead#count}. */
        public CompletableFuture<Long> count() {
            return binding.session().start(PartiqlRead.this::counting);
        }
    }

    private Operation<Chunk<R>> chunks() {
        return Operation.defer(
                () -> new SelectRun<>(binding, maker, options).execution().chunks());
    }

    private Operation<Page<R>> onePage() {
        return Pages.withCapacity(new SelectRun<>(binding, maker, options).page());
    }

    private Operation<Optional<R>> firstRow() {
        return new SelectRun<>(binding, maker, options).execution().first();
    }

    /** PartiQL cannot count, so the rows are fetched: only their partition key, unless a token binds the text or a handler needs them decoded. */
    private Operation<Long> counting() {
        TableOrIndex source = binding.source();
        if (source == null
                || options.cursor() != null
                || options.startKey() != null
                || (options.unreadableHandler() != null && givesWhatItDecodes(source))) {
            return new SelectRun<>(binding, maker, options).execution().count();
        }
        BoundPartiql narrow =
                binding.withColumns(List.of(Path.of(source.hashKey().name())));
        return new SelectRun<>(narrow, ItemCodec.raw(), options).execution().count();
    }

    /** A statement that is declared to count may select less than its type needs. */
    private boolean givesWhatItDecodes(TableOrIndex source) {
        IndexDefinition index = source.index();
        return !maker.equals(Objects.requireNonNull(binding.type()).codec())
                || (binding.written().columns().isEmpty() && (index == null || index.holds() == Projection.ALL));
    }

    @Override
    ItemStatement<Optional<R>> prepared(boolean inTransaction, @Nullable Instant at) {
        SentRead read = binding.type() == null
                ? SentRead.ofRoots(binding.written())
                : TypedRead.single(binding, binding.type(), !options.includesExpired());
        // A result is decoded each time that it is asked for, and the handler hears of its row once.
        Consumer<? super MappingException> handler = options.unreadableHandler();
        AtomicBoolean reported = new AtomicBoolean();
        SelectedRows<R> rows = new SelectedRows<>(
                binding,
                read,
                maker,
                handler == null
                        ? null
                        : failure -> {
                            if (!reported.getAndSet(true)) {
                                handler.accept(failure);
                            }
                        });
        return new ItemStatement<>(binding, read.sent(), null, options.isConsistentRead(), rows::of);
    }
}
