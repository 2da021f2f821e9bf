package dev.dynamogen.benchmarks.model;

/** {@link Small} as a bean. */
@SuppressWarnings("NullAway.Init")
public final class SmallBean {
    private String id;
    private String name;
    private long count;
    private boolean active;

    public String getId() {
        return id;
    }

    public void setId(String id) {
        this.id = id;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public long getCount() {
        return count;
    }

    public void setCount(long count) {
        this.count = count;
    }

    public boolean isActive() {
        return active;
    }

    public void setActive(boolean active) {
        this.active = active;
    }
}
