package org.pcipg.io.files;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table whose rows are records: the component {@code insideWeight} is headed {@code inside_weight}. A list of
 * records is a table of its own, and no column. A {@link Deferred} {@code deferredSize} is read through {@code size()}.
 */
public record Field(String name, Method accessor, boolean mayBeTiny) {
    private static final ClassValue<List<Field>> OF = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> row) {
            return Stream.of(row.getRecordComponents())
                    .filter(Field::isColumn)
                    .map(Field::of)
                    .toList();
        }
    };

    public static List<Field> of(Class<? extends Record> row) {
        return OF.get(row);
    }

    private static Field of(RecordComponent component) {
        Method accessor = component.getType() != DoubleSupplier.class
                ? component.getAccessor()
                : Stream.of(component.getDeclaringRecord().getMethods())
                        .filter(method -> component.getName().equalsIgnoreCase("deferred" + method.getName()))
                        .findFirst()
                        .orElseThrow();
        accessor.setAccessible(true);
        String name = accessor.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
        return new Field(name, accessor, name.equals("p_value") || name.equals("q_value"));
    }

    private static boolean isColumn(RecordComponent component) {
        return !(component.getGenericType() instanceof ParameterizedType list)
                || list.getActualTypeArguments()[0] == String.class;
    }

    public Class<?> type() {
        return accessor.getReturnType();
    }

    /** Returns a row's value. P-values and q-values may be tiny, so they come rounded to three significant digits. */
    @Nullable
    Object in(Record row) {
        try {
            Object value = accessor.invoke(row);
            if (mayBeTiny && value instanceof Double number) {
                return number.isNaN() ? null : new BigDecimal(Decimals.significant(number));
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Undoes {@link Tsv#cell}, or throws an {@link IllegalArgumentException}. */
    @Nullable
    Object parse(String cell) {
        if (type() == double.class) {
            return cell.isEmpty() ? Double.NaN : Double.parseDouble(cell.replace(',', '.'));
        } else if (type() == int.class) {
            return cell.isEmpty() ? 0 : Integer.parseInt(cell);
        } else if (type() == boolean.class || type() == Boolean.class) {
            return cell.equals("yes");
        } else if (type() == Integer.class) {
            return cell.isEmpty() ? null : Integer.valueOf(cell);
        } else if (type() == List.class) {
            return cell.isEmpty() ? List.of() : List.of(cell.split(" ", -1));
        } else if (type().isEnum()) {
            return Stream.of(type().getEnumConstants())
                    .filter(choice -> Tsv.cell(choice).equals(cell))
                    .findFirst()
                    .orElseThrow(IllegalArgumentException::new);
        }
        return cell;
    }
}
