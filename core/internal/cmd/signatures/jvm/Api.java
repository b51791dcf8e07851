import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.tools.ToolProvider;

/** Prints the public API of the packages named, as the compiler knows it for one release of Java. */
public class Api {
    public static void main(String[] args) {
        var task = ToolProvider.getSystemJavaCompiler().getTask(null, null, null, List.of("--release", args[0]), null, null);
        var elements = ((com.sun.source.util.JavacTask) task).getElements();
        elements.getTypeElement("java.lang.Object"); // loads the modules
        for (var name : Arrays.asList(args).subList(1, args.length)) {
            System.out.print("\fpackage " + name + ";\n" + members(elements.getPackageElement(name)));
        }
    }

    static boolean isVisible(Element e) {
        return e.getModifiers().contains(Modifier.PUBLIC) || e.getModifiers().contains(Modifier.PROTECTED);
    }

    /** Members are sorted, since compilers list them in different orders. */
    static String members(Element owner) {
        return owner.getEnclosedElements().stream().filter(Api::isVisible).map(Api::declaration).sorted().collect(Collectors.joining());
    }

    static String declaration(Element e) {
        var lead = e.getModifiers().contains(Modifier.STATIC) ? "static " : "";
        if (e instanceof TypeElement type) {
            return type(type);
        }
        if (!(e instanceof ExecutableElement method)) {
            return lead + e.asType() + " " + e.getSimpleName() + ";\n";
        }
        var name = e.getKind() == ElementKind.CONSTRUCTOR ? e.getEnclosingElement().getSimpleName() : method.getReturnType() + " " + e.getSimpleName();
        var params = method.getParameters().stream().map(p -> p.asType().toString().replace("...", "[]") + " p").collect(Collectors.joining(", "));
        return lead + typeParams(method) + name + "(" + (method.isVarArgs() ? params.replaceFirst("\\[] p$", "... p") : params) + ")"
            + (e.getModifiers().contains(Modifier.ABSTRACT) ? ";\n" : " {}\n");
    }

    static String type(TypeElement type) {
        var isInterface = type.getKind().isInterface();
        var bases = new ArrayList<TypeMirror>(type.getInterfaces());
        var parent = type.getSuperclass();
        for (; parent instanceof DeclaredType d && !isVisible(d.asElement()); parent = ((TypeElement) d.asElement()).getSuperclass()) {
            bases.addAll(((TypeElement) d.asElement()).getInterfaces());
        }
        var head = (isInterface ? "interface " : "class ") + type.getSimpleName() + typeParams(type);
        if (parent.getKind() == TypeKind.DECLARED && !parent.toString().equals("java.lang.Object")) {
            head += " extends " + parent;
        }
        if (!bases.isEmpty()) {
            head += (isInterface ? " extends " : " implements ") + join(bases, ", ");
        }
        // The compiler gives every enum these two.
        var implied = type.toString().equals("java.lang.Enum") ? "static E[] values() {}\nstatic E valueOf(String p) {}\n" : "";
        return head + " {\n" + members(type) + implied + "}\n";
    }

    static String typeParams(Parameterizable owner) {
        return owner.getTypeParameters().isEmpty() ? "" : owner.getTypeParameters().stream()
            .map(p -> (p + " extends " + join(p.getBounds(), " & ")).replaceFirst(" extends java.lang.Object$", ""))
            .collect(Collectors.joining(", ", "<", "> "));
    }

    static String join(List<? extends TypeMirror> types, String separator) {
        return types.stream().map(Object::toString).collect(Collectors.joining(separator));
    }
}
