package dev.autoresearch.init;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.type.TypeParameter;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.Tree;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The beginning of a JMH benchmark for one method. It compiles, and fails until its set-up is filled in: only the user
 * knows what input matters. It lies in {@code src/jmh/java}, for which the POM needs no edit.
 *
 * @param path from the repository's root
 */
record Skeleton(String path, String className, String source) {
    private static final Pattern METHOD = Pattern.compile("(.+?)(?:[.#]|::)([^.#:(]+)(?:\\(.*\\))?");

    private static final List<String> JMH_IMPORTS = Stream.concat(
                    Stream.of("Benchmark", "BenchmarkMode", "Mode", "OutputTimeUnit", "Scope", "Setup", "State")
                            .map(name -> "org.openjdk.jmh.annotations." + name),
                    Stream.of("java.util.concurrent.TimeUnit"))
            .toList();

    /** {@code target} is as {@code CsvParser.parse} or {@code com.acme.CsvParser#parse}. */
    static Skeleton of(String target, Tree tree, Survey survey) {
        Matcher parts = METHOD.matcher(target.strip());
        if (!parts.matches()) {
            throw new UserError("autoresearch.skeleton takes a class and a method, as in CsvParser.parse.");
        }
        JavaFile file = fileOf(parts.group(1), JavaFile.in(tree, survey.folder()));
        CompilationUnit unit = file.parse().orElseGet(CompilationUnit::new);
        String simpleName = simpleNameOf(parts.group(1));
        TypeDeclaration<?> type = unit.getTypes().stream()
                .filter(declared -> declared.getNameAsString().equals(simpleName))
                .findFirst()
                .orElseThrow(() -> new UserError(
                        file.path() + " could not be read as the class " + simpleName + ". Check that it compiles."));
        MethodDeclaration method = methodOf(type, parts.group(2));
        String name = method.getNameAsString();
        String className = simpleName + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Benchmark";
        // JMH refuses a benchmark in the default package.
        String packageName = unit.getPackageDeclaration()
                .orElseThrow(() -> new UserError(
                        "JMH cannot measure a class in the default package. Move " + simpleName + " into a package."))
                .getNameAsString();
        return new Skeleton(
                moduleOf(file, survey) + "src/jmh/java/" + packageName.replace('.', '/') + "/" + className + ".java",
                className,
                survey.header().forJava() + "package " + packageName + ";\n\n" + body(unit, type, method, className));
    }

    private static JavaFile fileOf(String className, List<JavaFile> files) {
        String ending = "/" + className.replace('.', '/') + ".java";
        List<JavaFile> found = files.stream()
                .filter(file -> file.path().endsWith(ending) && !("/" + file.path()).contains("/src/test/"))
                .toList();
        if (found.isEmpty()) {
            throw new UserError("HEAD's main sources have no top-level class " + className + ". Check the name.");
        }
        if (found.size() > 1) {
            throw new UserError("Several classes are called " + className + ": "
                    + Text.some(found.stream().map(JavaFile::path).toList(), 10, ", ")
                    + ". Give its package too, or start in its module's folder.");
        }
        return found.get(0);
    }

    /** Of overloads, the one with the fewest parameters. */
    private static MethodDeclaration methodOf(TypeDeclaration<?> type, String name) {
        List<MethodDeclaration> callable =
                type.getMethods().stream().filter(method -> !method.isPrivate()).toList();
        return callable.stream()
                .filter(method -> method.getNameAsString().equals(name))
                .min(Comparator.comparingInt(method -> method.getParameters().size()))
                .orElseThrow(() ->
                        new UserError(type.getName() + " has no method " + name + " that a benchmark can call. It has: "
                                + Text.some(
                                        callable.stream()
                                                .map(MethodDeclaration::getNameAsString)
                                                .distinct()
                                                .toList(),
                                        30,
                                        ", ")));
    }

    private static String moduleOf(JavaFile file, Survey survey) {
        return survey.poms().stream()
                .map(pom -> pom.substring(0, pom.length() - "pom.xml".length()))
                .filter(file.path()::startsWith)
                .max(Comparator.comparingInt(String::length))
                .orElse(survey.folder());
    }

    private static String body(
            CompilationUnit unit, TypeDeclaration<?> type, MethodDeclaration method, String className) {
        String subject = type.getNameAsString();
        List<String> arguments =
                method.getParameters().stream().map(Parameter::getNameAsString).toList();
        String receiver = method.isStatic() ? subject : arguments.contains("subject") ? "receiver" : "subject";
        Map<String, String> fields = new LinkedHashMap<>();
        if (!method.isStatic()) {
            fields.put(receiver, subject);
        }
        method.getParameters().forEach(parameter -> fields.put(parameter.getNameAsString(), typeOf(parameter, type)));
        String declarations = fields.entrySet().stream()
                .map(field -> "    private " + field.getValue() + " " + field.getKey() + ";\n")
                .collect(joining());
        String call = receiver + "." + method.getName() + "(" + String.join(", ", arguments) + ");";
        boolean isVoid = method.getType().isVoidType();
        // A project may have a Mode or a State of its own, which keeps the short name.
        List<String> clashing = JMH_IMPORTS.stream()
                .filter(name -> word(simpleNameOf(name))
                        .matcher(subject + " " + declarations)
                        .find())
                .toList();
        String template = """
                %s
                @State(Scope.Thread)
                @BenchmarkMode(Mode.AverageTime)
                @OutputTimeUnit(TimeUnit.MICROSECONDS)
                public class %s {
                %s
                    @Setup
                    public void setUp() throws Exception {
                        // Replace the next line: %s.
                        throw new IllegalStateException("Fill in %s.setUp");
                    }

                    /** What this returns must be the same before and after a change. */
                    @Benchmark
                    public Object run() throws Exception {
                        %s
                    }
                }
                """;
        for (String name : clashing) {
            template = word(simpleNameOf(name)).matcher(template).replaceAll(name);
        }
        return template.formatted(
                imports(unit, type, declarations, clashing),
                className,
                declarations,
                fields.isEmpty()
                        ? "set up what the method needs"
                        : "give " + String.join(", ", fields.keySet()) + " realistic values",
                className,
                isVoid
                        ? call + "\n        return "
                                + fields.keySet().stream().findFirst().orElse("null") + ";"
                        : "return " + call);
    }

    /** A type variable becomes its bound, and a type with variables among its arguments becomes raw. */
    private static String typeOf(Parameter parameter, TypeDeclaration<?> owner) {
        String type = parameter.getType().asString() + (parameter.isVarArgs() ? "[]" : "");
        List<TypeParameter> variables = Stream.concat(
                        parameter.getParentNode().orElseThrow().getChildNodes().stream(),
                        owner.getChildNodes().stream())
                .filter(TypeParameter.class::isInstance)
                .map(TypeParameter.class::cast)
                .toList();
        for (TypeParameter variable : variables) {
            Pattern word = word(variable.getNameAsString());
            if (word.matcher(type).find()) {
                String bound = variable.getTypeBound()
                        .getFirst()
                        .map(first -> first.getNameWithScope())
                        .orElse("Object");
                type = word.matcher(type.replaceAll("<.*>", "")).replaceAll(Matcher.quoteReplacement(bound));
            }
        }
        return type;
    }

    private static String imports(
            CompilationUnit unit, TypeDeclaration<?> type, String declarations, List<String> clashing) {
        Stream<String> own = unit.getImports().stream()
                .filter(line -> !line.isStatic())
                .filter(line -> line.isAsterisk()
                        || word(line.getName().getIdentifier())
                                .matcher(declarations)
                                .find())
                .map(Skeleton::imported);
        Stream<String> nested = type.getMembers().stream()
                .flatMap(member -> member.toTypeDeclaration().stream())
                .map(member -> (TypeDeclaration<?>) member)
                .filter(member ->
                        word(member.getNameAsString()).matcher(declarations).find())
                .flatMap(member -> member.getFullyQualifiedName().stream());
        return Stream.of(own, nested, JMH_IMPORTS.stream().filter(name -> !clashing.contains(name)))
                .flatMap(names -> names)
                .distinct()
                .sorted()
                .map(name -> "import " + name + ";\n")
                .collect(joining());
    }

    private static String imported(ImportDeclaration line) {
        return line.getNameAsString() + (line.isAsterisk() ? ".*" : "");
    }

    private static String simpleNameOf(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private static Pattern word(String identifier) {
        return Pattern.compile("\\b" + Pattern.quote(identifier) + "\\b");
    }
}
