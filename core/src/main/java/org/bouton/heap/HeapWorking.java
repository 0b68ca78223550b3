package org.bouton.heap;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.bouton.base.Heaps;
import org.bouton.document.Document;
import org.bouton.document.Table;
import org.bouton.internal.Lazy;
import org.bouton.internal.Words;

/** Shows how the heaps of a position get their nim values. */
final class HeapWorking {
    private static final int MOST_HEAPS = 20;
    private static final int MOST_OPTIONS = 40;

    private HeapWorking() {}

    static Document values(HeapRule rule, NimValues values, Heaps position, int first) {
        Document.Builder text = Document.builder();
        text.paragraph(
                rule.description() + " A heap acts as a Nim heap of its nim value: the mex, or least number that is not"
                        + " the value of one of its options. The value of several heaps is the XOR of theirs.");
        Map<BigInteger, Integer> shown = new HashMap<>();
        for (int i = 0; i < Math.min(MOST_HEAPS, position.size()); i++) {
            BigInteger heap = position.get(i);
            String name = "Heap " + (first + i) + ", of " + Words.brief(heap) + ",";
            Integer twin = shown.putIfAbsent(heap, first + i);
            if (twin == null) {
                heap(rule, values, heap, name, text);
            } else {
                text.paragraph(
                        name + " is as heap " + twin + ": its value is " + Words.brief(values.value(heap)) + ".");
            }
        }
        if (position.size() > MOST_HEAPS) {
            text.paragraph("The other heaps get their values in the same way.");
        }
        return text.build();
    }

    private static void heap(HeapRule rule, NimValues values, BigInteger heap, String name, Document.Builder text) {
        String value = Words.brief(values.value(heap));
        List<List<BigInteger>> options = Lazy.first(rule.options(heap), MOST_OPTIONS + 1);
        if (options.isEmpty()) {
            text.paragraph(name + " has no move, so its value is 0.");
            return;
        }
        boolean all = options.size() <= MOST_OPTIONS;
        List<List<String>> rows = new ArrayList<>();
        TreeSet<BigInteger> reached = new TreeSet<>();
        for (List<BigInteger> to : all ? options : options.subList(0, MOST_OPTIONS / 4)) {
            reached.add(values.value(to));
            String xor = to.size() < 2
                    ? ""
                    : Words.join(Lazy.map(to, part -> Words.brief(values.value(part))), " XOR ") + " = ";
            rows.add(List.of(
                    to.isEmpty() ? "nothing" : Words.join(Lazy.map(to, Words::brief), " + "),
                    xor + Words.brief(values.value(to))));
        }
        text.paragraph(name + (all ? " has these options:" : " has many options. These are the first:"));
        text.add(new Table(List.of("leaves", "value"), rows));
        if (all) {
            text.paragraph("The mex of " + Words.list(new ArrayList<>(reached), "and") + " is " + value + ".");
            return;
        }
        Optional<Period> period = values.period().filter(known -> heap.compareTo(known.preperiod()) >= 0);
        text.paragraph(
                period.map(known -> "The values have the proved " + known + ", by which")
                                .orElse("Over all of them,") + " the mex is " + value + ".");
    }
}
