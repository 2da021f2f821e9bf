/** What the statement ${it.statement} reads of a ${it.item}. It is part of an item, so it cannot be stored. */
<#if it.warnings?has_content>
@${use("java.lang.SuppressWarnings")}({${it.warnings}})
</#if>
${it.visibility}record ${it.name}(
<#list it.components as component>
        ${component}<#sep>,
</#list>) {}
