package org.bouton.page.build;

import org.bouton.page.Bridge;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Adds {@link Runtime#maxMemory()}, which the library's default limits call and TeaVM lacks. */
public final class MaxMemory implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals("java.lang.Runtime")) {
            MethodHolder method = new MethodHolder("maxMemory", ValueType.LONG);
            method.setLevel(AccessLevel.PUBLIC);
            type.addMethod(method);
            ProgramEmitter.create(method, context.getHierarchy())
                    .constant(Bridge.MAX_BYTES)
                    .returnValue();
        }
    }
}
