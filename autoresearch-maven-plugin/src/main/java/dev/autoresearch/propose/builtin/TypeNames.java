package dev.autoresearch.propose.builtin;

import com.sun.source.tree.IdentifierTree;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Writes out types that the compiler inferred. */
final class TypeNames {
    private TypeNames() {}

    /** Captures, intersections, anonymous classes and inner classes of generic ones are left unwritten. */
    static boolean canWrite(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> canWrite(((ArrayType) type).getComponentType());
            case TYPEVAR ->
                SourceVersion.isIdentifier(((TypeVariable) type).asElement().getSimpleName());
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                yield !declared.asElement().getSimpleName().isEmpty()
                        && !(declared.getEnclosingType() instanceof DeclaredType outer
                                && !outer.getTypeArguments().isEmpty())
                        && declared.getTypeArguments().stream().allMatch(TypeNames::canWrite);
            }
            default -> type.getKind().isPrimitive();
        };
    }

    static String write(Draft draft, TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> write(draft, ((ArrayType) type).getComponentType()) + "[]";
            case TYPEVAR -> ((TypeVariable) type).asElement().getSimpleName().toString();
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                String arguments = declared.getTypeArguments().stream()
                        .map(argument -> write(draft, argument))
                        .collect(Collectors.joining(", "));
                yield name(draft, (TypeElement) declared.asElement())
                        + (arguments.isEmpty() ? "" : "<" + arguments + ">");
            }
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }

    private static String name(Draft draft, TypeElement type) {
        if (type.getNestingKind() == NestingKind.TOP_LEVEL) {
            return Imports.name(draft, type.getQualifiedName().toString());
        }
        Source source = draft.source();
        boolean isKnown = source.nodes(IdentifierTree.class).anyMatch(name -> type.equals(source.element(name)));
        return (!isKnown && type.getEnclosingElement() instanceof TypeElement outer ? name(draft, outer) + "." : "")
                + type.getSimpleName();
    }
}
