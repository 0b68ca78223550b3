package org.bouton.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextLinesTest {
    private static List<String> lines(byte[] bytes) throws IOException {
        TextLines lines = new TextLines(new ByteArrayInputStream(bytes));
        List<String> all = new ArrayList<>();
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            all.add(line.get());
        }
        assertThat(lines.number()).isEqualTo(all.size());
        return all;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAnyEncodingAndLineEnds(String encoding) throws IOException {
        for (String mark : List.of("", "\ufeff")) {
            byte[] bytes = (mark + "1 2\r\n\r3\n\n∅").getBytes(Charset.forName(encoding));
            assertThat(lines(bytes)).containsExactly("1 2", "", "3", "", "∅");
        }
    }

    @Test
    void aLineEndMayStraddleTwoReads() throws IOException {
        for (int power : List.of(8192, 16384)) {
            for (int length = power - 2; length <= power + 1; length++) {
                String line = "7".repeat(length);
                assertThat(lines((line + "\r\n8\r\n").getBytes(UTF_8))).containsExactly(line, "8");
            }
        }
    }

    @Test
    void refusesBinaryFilesAndEndlessLines() {
        assertThatThrownBy(() -> lines(new byte[] {'P', 'K', 3, 4, 0, 0}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not a text file");
        byte[] line = new byte[(int) Limit.LINE.value() + 1];
        Arrays.fill(line, (byte) '1');
        assertThatThrownBy(() -> lines(line)).isInstanceOf(LimitException.class).hasMessageContaining("line 1");
    }
}
