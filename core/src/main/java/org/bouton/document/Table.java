package org.bouton.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Rows of cells under a header. A row may be shorter than the header.
 *
 * @param footer a last row under a rule, as in a sum; may be empty
 * @param marked the indices of the columns to point out; a renderer marks them by more than colour
 */
public record Table(List<String> header, List<List<String>> rows, List<String> footer, Set<Integer> marked)
        implements Block {
    public Table {
        header = List.copyOf(header);
        List<List<String>> copies = new ArrayList<>();
        for (List<String> row : rows) {
            copies.add(List.copyOf(row));
        }
        rows = List.copyOf(copies);
        footer = List.copyOf(footer);
        marked = Set.copyOf(marked);
    }

    public Table(List<String> header, List<List<String>> rows) {
        this(header, rows, List.of(), Set.of());
    }

    /** Whether a column holds only numbers, which line up on the right. A number may have a star before it. */
    public boolean isNumeric(int column) {
        return rows.stream()
                .allMatch(row -> column >= row.size()
                        || row.get(column).chars().allMatch(c -> (c >= '0' && c <= '9') || c == '*' || c == '.'));
    }
}
