package dev.autoresearch.init;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A {@code @Benchmark} method, as its source declares it.
 *
 * @param type the qualified name of its class
 * @param cases how many combinations of {@code @Param} values its source shows
 */
public record JmhMethod(String type, String method, long cases) {
    static List<JmhMethod> in(List<JavaFile> files) {
        return files.stream()
                .filter(file -> file.text().contains("org.openjdk.jmh"))
                .flatMap(file -> file.parse().stream())
                .flatMap(unit -> unit.findAll(ClassOrInterfaceDeclaration.class).stream())
                .filter(type -> !type.isAbstract())
                .flatMap(JmhMethod::in)
                .toList();
    }

    /** What JMH matches an include pattern against. */
    public String name() {
        return type + "." + method;
    }

    String simpleType() {
        return type.substring(type.lastIndexOf('.') + 1);
    }

    private static Stream<JmhMethod> in(ClassOrInterfaceDeclaration type) {
        String name = type.getFullyQualifiedName().orElse(type.getNameAsString());
        return type.getMethods().stream()
                .filter(method -> method.isAnnotationPresent("Benchmark"))
                .map(method -> new JmhMethod(name, method.getNameAsString(), cases(type, method)));
    }

    private static long cases(ClassOrInterfaceDeclaration owner, MethodDeclaration method) {
        Set<String> states = method.getParameters().stream()
                .map(parameter -> parameter.getType().asString())
                .collect(Collectors.toSet());
        return (long) owner
                .findRootNode()
                .findAll(
                        ClassOrInterfaceDeclaration.class,
                        type -> type.equals(owner) || states.contains(type.getNameAsString()))
                .stream()
                .flatMap(type -> type.getFields().stream())
                .flatMap(field -> field.getAnnotationByName("Param").stream())
                .mapToDouble(JmhMethod::values)
                .reduce(1, (product, values) -> product * values);
    }

    private static int values(AnnotationExpr parameter) {
        return parameter
                .findFirst(ArrayInitializerExpr.class)
                .map(array -> array.getValues().size())
                .orElse(1);
    }
}
