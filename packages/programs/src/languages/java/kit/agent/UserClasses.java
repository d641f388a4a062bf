package robotwar;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** One copy of the user's classes, with static fields of its own. */
final class UserClasses extends ClassLoader {
    private static final Map<String, byte[]> CODE = new TreeMap<>();

    static void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory() && !name.equals("robotwar")) read(file, name + ".");
            if (name.endsWith(".class")) {
                CODE.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            }
        }
    }

    static boolean has(String name) {
        return CODE.containsKey(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = CODE.get(name);
        if (code == null) return super.loadClass(name, resolve);
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** Whether anything in them could last to the next world. A new copy adds half to `wumpus eval`. */
    boolean canRemember() throws ClassNotFoundException {
        for (String name : CODE.keySet()) {
            Class<?> type = loadClass(name);
            for (Field field : type.getDeclaredFields()) {
                boolean lasts = Modifier.isStatic(field.getModifiers()) || Enum.class.isAssignableFrom(type);
                if (lasts && !field.isSynthetic() && !isConstant(field)) return true;
            }
        }
        return false;
    }

    void initialize() throws ClassNotFoundException {
        for (String name : CODE.keySet()) Class.forName(name, true, this);
    }

    private static boolean isConstant(Field field) {
        Class<?> type = field.getType();
        boolean isValue = type.isPrimitive() || type.isEnum() || type == String.class;
        return isValue && Modifier.isFinal(field.getModifiers());
    }
}
