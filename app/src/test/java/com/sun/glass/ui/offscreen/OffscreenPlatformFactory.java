package com.sun.glass.ui.offscreen;

import com.sun.glass.events.MouseEvent;
import com.sun.glass.ui.Application;
import com.sun.glass.ui.Pixels;
import com.sun.glass.ui.Screen;
import com.sun.glass.ui.View;
import com.sun.glass.ui.headless.HeadlessApplication;
import com.sun.glass.ui.headless.HeadlessPlatformFactory;
import com.sun.glass.ui.headless.HeadlessView;

/**
 * JavaFX's headless platform, adjusted for the window tests. JavaFX derives this class's name and package from
 * {@code -Dglass.platform=Offscreen}.
 */
public final class OffscreenPlatformFactory extends HeadlessPlatformFactory {
    @Override
    public Application createApplication() {
        return new OffscreenApplication();
    }

    private static final class OffscreenApplication extends HeadlessApplication {
        private static final int WIDTH = 1920;
        private static final int HEIGHT = 1080;
        private static final int COLOR_DEPTH = 32;
        private static final int DPI = 96;

        /** The headless screen is fixed at 1000x1000, which is narrower than Dimsmith's smallest window. */
        @Override
        protected Screen[] staticScreen_getScreens() {
            // This call allocates the frame buffer that each window requires.
            super.staticScreen_getScreens();
            return new Screen[] {
                new Screen(
                        0,
                        COLOR_DEPTH,
                        0,
                        0,
                        WIDTH,
                        HEIGHT,
                        0,
                        0,
                        WIDTH,
                        HEIGHT,
                        0,
                        0,
                        WIDTH,
                        HEIGHT,
                        DPI,
                        DPI,
                        1,
                        1,
                        1,
                        1)
            };
        }

        @Override
        public View createView() {
            return new OffscreenView();
        }
    }

    /** The headless robot omits the keys that are down from mouse events, and the pressed button from drag events. */
    private static final class OffscreenView extends HeadlessView {
        private int keyModifiers;
        private int buttonModifiers;

        @Override
        protected void notifyKey(int type, int keyCode, char[] characters, int modifiers) {
            keyModifiers = modifiers;
            super.notifyKey(type, keyCode, characters, modifiers);
        }

        @Override
        protected void notifyMouse(
                int type,
                int button,
                int x,
                int y,
                int screenX,
                int screenY,
                int modifiers,
                boolean popupTrigger,
                boolean synthesized) {
            if (type != MouseEvent.DRAG) {
                buttonModifiers = modifiers;
            }
            super.notifyMouse(
                    type, button, x, y, screenX, screenY, buttonModifiers | keyModifiers, popupTrigger, synthesized);
        }

        @Override
        protected void notifyScroll(
                int x,
                int y,
                int screenX,
                int screenY,
                double deltaX,
                double deltaY,
                int modifiers,
                int lines,
                int chars,
                int defaultLines,
                int defaultChars,
                double xMultiplier,
                double yMultiplier) {
            super.notifyScroll(
                    x,
                    y,
                    screenX,
                    screenY,
                    deltaX,
                    deltaY,
                    modifiers | keyModifiers,
                    lines,
                    chars,
                    defaultLines,
                    defaultChars,
                    xMultiplier,
                    yMultiplier);
        }

        /** No test reads the frame buffer, and copying each frame to it takes longer than the tests themselves. */
        @Override
        protected void _uploadPixels(long pointer, Pixels pixels) {}
    }
}
