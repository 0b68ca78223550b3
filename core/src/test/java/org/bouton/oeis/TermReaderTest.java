package org.bouton.oeis;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.bouton.base.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TermReaderTest {
    private static final String CLEAN = "-1 5\n0 -7\n1 123456789012345678901\n";
    private static final List<String> TERMS = CLEAN.lines().toList();

    private final List<String> notes = new ArrayList<>();

    private List<String> read(byte[] file) throws IOException {
        TermReader reader = new TermReader(new ByteArrayInputStream(file), notes::add);
        List<String> terms = new ArrayList<>();
        while (reader.next()) {
            terms.add(reader.index() + " " + reader.term());
        }
        return terms;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "# a comment\n-1 5\n# 9 9\n0 -7 # 8\n1 123456789012345678901\n# the end\n",
                "-1 5\r\n0 -7\r\n1 123456789012345678901\r\n",
                "-1 5\r0 -7\r1 123456789012345678901",
                "\ufeff  -1\t5 \n\n0    -7\t\n1 123456789012345678901\n\n\n\n",
                "\"-1\";\"5\";;\n0,\u22127,\n;;\n1;123456789012345678901\n",
                "%I A000001\n%S A000001 5,\n%T A000001 -7,\n%U A000001 123456789012345678901\n%N A000001 Of 3.\n%O A000001 -1,1\n",
                "%S 5,-7,123456789012345678901\r\n%C A long remark,\r\nwrapped.\r\n%O -1,1",
                "%S 5,7,123456789012345678901\n%V 5,-7,123456789012345678901\n%O -1,1\n"
            })
    void anIrregularFormReadsAsTheCleanFile(String file) throws IOException {
        assertThat(read(file.getBytes(UTF_8))).isEqualTo(TERMS);
        assertThat(read(file.replace("\ufeff", "").getBytes(UTF_16))).isEqualTo(TERMS);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(zipped)) {
            gzip.write(file.getBytes(UTF_8));
        }
        assertThat(read(zipped.toByteArray())).isEqualTo(TERMS);
        assertThat(notes).isEmpty();
    }

    @Test
    void aHeaderIsSkippedAndReported() throws IOException {
        assertThat(read(("n,a(n)\n" + CLEAN).getBytes(UTF_8))).isEqualTo(TERMS);
        assertThat(notes).singleElement().asString().contains("line 1", "skipped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1/2 1/4 1                        | line 3: index 3 is missing
            1 1/1 1                            | line 2: index 1 is repeated
            1 1/2 1,024                        | line 2
            1 1/two 2                          | line 2
            1 1.5E+20                          | spreadsheet
            1 x/2 2                            | line 1
            '# nothing'                        | no terms
            version https:~~git-lfs.example    | Git LFS
            <!DOCTYPE html>/<p>1 1             | HTML
            A000040 ,2,3,5,7,                  | --lookup
            %S 1,2,3                           | no offset
            %S 1,2,3/%T 4,5/%O 1               | cut in two
            %S 1,,3/%O 1                       | missing
            %S 1,2,/3,4/%O 1                   | wrapped
            %S A000001 1/%O A000002 1          | one entry
            """)
    void aFaultIsNamed(String file, String message) {
        assertThatThrownBy(() -> read(file.replace('/', '\n').replace('~', '/').getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
