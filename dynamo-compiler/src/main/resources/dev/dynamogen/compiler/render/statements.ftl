<#-- Statements that several methods of a codec share. -->
<#macro declare variables>
<#list variables as variable>
        ${variable.type} ${variable.name} = ${variable.value};
</#list>
</#macro>
<#macro set setters>
<#list setters as setter>
<#if setter.condition??>
        if (${setter.condition}) {
            ${setter.call};
        }
<#else>
        ${setter.call};
</#if>
</#list>
</#macro>
<#macro construct object keyChecks=[]>
<#if object.builder??>
<@declare [object.builder]/>
<@set object.builderCalls/>
</#if>
<#if object.setters?has_content || keyChecks?has_content>
        ${object.type} ${object.result} = ${object.value};
<@set object.setters/>
<#list keyChecks as check>
        ${check.codec}.requireKept(${check.read}, ${check.kept}, /* primary= */ ${check.primary?c});
</#list>
        return ${object.result};
<#else>
        return ${object.value};
</#if>
</#macro>
<#macro refuseSubclass>
<#if it.extensible>
        ${spi("CodecSupport")}.refuseSubclass(${head.item}, ${head.link}.class);
</#if>
</#macro>
<#macro refuseNullKeys>
<#list it.nullKeys as key>
        if (${key.codec}.isNull(${key.value})<#if key.initial??> && ${key.initial} != null</#if>) {
            throw ${key.codec}.nullOverDefault();
        }
</#list>
</#macro>
