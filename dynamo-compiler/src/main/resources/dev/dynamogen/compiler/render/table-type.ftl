<#assign itemType = use("dev.dynamogen.item.ItemType"), list = use("java.util.List"), methods = it.methods>
<#assign attr = use("dev.dynamogen.attribute.Attr") + "<" + head.type + ", ?>", item = head.type + " " + head.item>
<#assign override = "@" + use("java.lang.Override")>
    /** All that the runtime knows of the type. */
    public static final ${itemType}<${head.type}> ${it.itemType} = new ${itemType}<>(${it.schemaName}, ${it.codec}.INSTANCE) {
        ${override}
        public ${key} keyOf(${item}) {
            return ${head.name}.keyOf(${head.item});
        }

        ${override}
        public ${list}<${attr}> attributes() {
            return ${list}.<${attr}>of(<#list it.attributes as constant>${constant.name}<#sep>, </#list>);
        }
<#if methods.version??>

        ${override}
        public long version(${item}) {
            return ${methods.version};
        }
</#if>
<#if methods.keepsOthers>

        ${override}
        public boolean keepsOthers() {
            return true;
        }
</#if>
<#if methods.boxedVersion??>

        ${override}
        public boolean isVersionNull(${item}) {
            return ${methods.boxedVersion} == null;
        }
</#if>
<#if methods.stamps?has_content>

        ${override}
        public ${head.type} stamp(${item}, long ${methods.versionParameter}, ${use("java.time.Instant")} ${methods.now}) {
            return ${it.codec}.stamped(${head.item}, ${methods.stamps?join(", ")});
        }
</#if>
<#if methods.createdAs?has_content>

        ${override}
        public ${head.type} createdAs(${item}, ${head.type} ${methods.other}) {
            return ${it.codec}.stamped(${head.item}, ${methods.createdAs?join(", ")});
        }
</#if>
<#list methods.times>

        ${override}
        public ${use("software.amazon.awssdk.services.dynamodb.model.AttributeValue")} time(${use("java.lang.String")} ${head.attribute}, ${use("java.time.Instant")} ${methods.now}) {
<#items as time>
            if (${head.attribute}.equals(${time.attribute})) {
                return ${time.codec}.toValue(${time.now});
            }
</#items>
            return super.time(${head.attribute}, ${methods.now});
        }
</#list>
<#if methods.expiry??>

        ${override}
        public long expiry(${item}) {
            return ${methods.expiry};
        }
</#if>
<#list methods.members>

        ${override}
        public ${itemType}<? extends ${head.type}> memberOf(${item}) {
<#items as member>
            if (${head.item} instanceof ${member.type}) {
                return ${member.itemType};
            }
</#items>
            return this;
        }
</#list>
    };
