package org.bouton.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Where the compiled library starts. The two functions that it calls are in worker.js. */
public final class Worker {
    private Worker() {}

    @JSFunctor
    private interface Handler extends JSObject {
        String answer(String[] namesAndValues);
    }

    public static void main(String[] args) {
        Bridge bridge = new Bridge((unit, done, total) -> report(unit, (double) done, (double) total));
        serve(namesAndValues -> bridge.answer(new Request(namesAndValues)));
    }

    @JSBody(params = "handler", script = "self.serve(handler);")
    private static native void serve(Handler handler);

    @JSBody(
            params = {"unit", "done", "total"},
            script = "self.report(unit, done, total);")
    private static native void report(String unit, double done, double total);
}
