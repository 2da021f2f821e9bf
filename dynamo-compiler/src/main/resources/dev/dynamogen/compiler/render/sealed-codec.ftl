<#include "codec-head.ftl">
    /** The room that encoding starts with, since the type of a value is not yet known. */
    private static final int CAPACITY = 12;

<#if it.layout??>
    /** The primary keys of each type, which tell the type of a row that has no type attribute. */
    public static final ${use("dev.dynamogen.spi.schema.KeyLayout")} KEY_LAYOUT = ${it.layout};

</#if>
    private ${head.name}() {
        super(CAPACITY);
    }
<#if it.writes>

    @${use("java.lang.Override")}
    protected void writeAttributes(${head.type} ${head.item}, ${spi("ValueWriter")} ${head.out}) {
<#list it.branches as branch>
        if (${head.item} instanceof ${branch.type} ${it.variant}) {
<#if branch.needsMarker>
            ${head.out}.name(${it.attribute}).writeString(${branch.label});
</#if>
            ${branch.codec}.INSTANCE.writeItem(${it.variant}, ${head.out});
            return;
        }
</#list>
        throw ${spi("CodecSupport")}.unmappedType(${head.item});
    }
</#if>
<#if it.reads>

    @${use("java.lang.Override")}
    protected ${head.type} readAttributes(${spi("ValueReader")} ${head.in}) {
<#if it.layout??>
        ${use("java.lang.String")} ${it.marker} = ${spi("RowTypes")}.of(${head.in}, ${it.attribute}, KEY_LAYOUT);
        return switch (${it.marker}) {
<#else>
        ${use("java.lang.String")} ${it.marker} = ${head.in}.peekString(${it.attribute});
        return switch (${it.marker} == null ? "" : ${it.marker}) {
</#if>
<#list it.known as branch>
            case ${branch.label} -> ${branch.codec}.INSTANCE.readItem(${head.in});
</#list>
<#if it.unknown??>
            default -> ${it.unknown.codec}.INSTANCE.readItem(${head.in});
<#else>
            default -> throw ${spi("RowTypes")}.unknown(${it.attribute}, ${it.marker}, ${it.markers});
</#if>
        };
    }
</#if>
<#if it.canChange>

    @${use("java.lang.Override")}
    public ${head.type} asStored(${head.type} ${head.item}) {
<#list it.branches as branch>
        if (${head.item} instanceof ${branch.type} ${it.variant}) {
            return ${branch.codec}.INSTANCE.asStored(${it.variant});
        }
</#list>
        return ${head.item};
    }
</#if>
}
