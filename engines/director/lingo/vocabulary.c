#include "engines/director/lingo/vocabulary.h"

const NameGroup missing_names[] = {
	/* The machine, its programs and its printer. */
	{ NAME_FUNCTION, 200, "closeDA open openDA playAccel setCallBack showResFile showXlib" },
	/* Windows and the program. */
	{ NAME_PROPERTY, 1000,
	  "mediaXtraList systemTrayIcon systemTrayTooltip toolXtraList transitionXtraList" },
	{ NAME_EVENT, 600, "EvalScript" },
	{ NAME_EVENT, 800, "activateApplication deactivateApplication savedLocal" },
	{ NAME_EVENT, 1000, "trayIconMouseDoubleClick trayIconMouseDown trayIconRightMouseDown" },
	/* Movies, casts and the score. */
	{ NAME_FUNCTION, 800, "linkAs" },
	{ NAME_PROPERTY, 500, "scoreSelection" },
	{ NAME_PROPERTY, 700, "aboutInfo copyrightInfo thumbNail" },
	{ NAME_PROPERTY, 800, "disableImagingTransformation" },
	/* Text and fonts. */
	{ NAME_FUNCTION, 700, "recordFont substituteFont" },
	{ NAME_PROPERTY, 700, "recordFont" },
	/* QuickTime VR. */
	{ NAME_FUNCTION, 700, "enableHotSpot getHotSpotRect nudge ptToHotSpotID swing" },
	{ NAME_PROPERTY, 700,
	  "fieldOfView hotSpotEnterCallback hotSpotExitCallback motionQuality node nodeEnterCallback "
	  "nodeExitCallback nodeType staticQuality tilt triggerCallback warpMode" },
	/* Flash. */
	{ NAME_FUNCTION, 700,
	  "callFrame clearAsObjects clearError endTellTarget flashToStage getFlashProperty "
	  "getFrameLabel getVariable hitTest newObject printAsBitmap setCallback "
	  "setFlashProperty settingsPanel setVariable showProps stageToFlash stream tellTarget" },
	{ NAME_PROPERTY, 700,
	  "actionsEnabled broadcastProps bufferSize buttonsEnabled clickMode defaultRectMode "
	  "eventPassMode mouseOverButton obeyScoreRotation posterFrame sourceFileName "
	  "streamMode" },
	{ NAME_EVENT, 850, "sendXML" },
	{ NAME_PROPERTY, 1000, "enableFlashLingo" },
	/* Shockwave 3D. */
	{ NAME_FUNCTION, 850,
	  "addBackdrop addCamera addChild addModifier addOverlay addToWorld build camera cameraCount "
	  "clone cloneDeep cloneModelFromCastmember cloneMotionFromCastmember cross crossProduct "
	  "deleteCamera deleteGroup deleteLight deleteModel deleteModelResource deleteMotion "
	  "deleteShader deleteTexture dot dotProduct extrude3D generateNormals getHardwareInfo "
	  "getNormalized getRendererServices getWorldTransform group identity insertBackdrop "
	  "insertOverlay interpolate interpolateTo inverse invert isInWorld light loadFile mesh "
	  "meshDeform model modelResource modelsUnderLoc modelsUnderRay modelUnderLoc motion multiply "
	  "neighbor newCamera newGroup newLight newMesh newModel newModelResource newMotion newShader "
	  "newTexture normalize perpendicularTo pointAt preMultiply preRotate preScale preTranslate "
	  "randomVector registerForEvent registerScript removeBackdrop removeFromWorld removeModifier "
	  "removeOverlay resetWorld resolveA resolveB revertToWorldDefaults rotate sendEvent "
	  "setCollisionCallback shader spriteSpaceToWorldSpace texture topCap topRadius transform "
	  "translate unregisterAllEvents update vector worldSpaceToSpriteSpace" },
	{ NAME_PROPERTY, 850,
	  "active3dRenderer ambient ambientColor angle animationEnabled antiAliasingEnabled "
	  "antiAliasingSupported attenuation auto autoblend autoCameraPosition axisAngle back "
	  "backdrop bevelDepth bevelType bias blendConstant blendConstantList blendFactor "
	  "blendFunction blendFunctionList blendRange blendSource blendSourceList blendTime bone "
	  "bonesPlayer bottomCap bottomRadius boundary boundingSphere brightness camera "
	  "cameraPosition cameraRotation clearAtRender clearValue collision collisionData "
	  "collisionNormal colorBufferDepth colorList colorRange colors colorSteps compressed "
	  "creaseAngle creases currentLoopState debug decayMode density depthBufferDepth diffuse "
	  "diffuseColor diffuseLightMap direction directionalColor directionalPreset displayFace "
	  "displayMode distribution drag emissive emitter endAngle face far flat fog front getBoneID "
	  "glossMap gravity group heightVertices highlightPercentage highlightStrength hither "
	  "immovable lengthVertices level lifetime light lineColor lineOffset lockTranslation lod "
	  "magnitude maxSpeed meshDeform minSpeed mode model modelA modelB modelResource modifier "
	  "modifiers motion near nearFiltering normalList normals numParticles numSegments "
	  "orthoHeight overlay parent pathStrength playlist pointAtOrientation pointOfContact "
	  "position positionReset preferred3dRenderer primitives projection quality radius "
	  "reflectionMap reflectivity region renderer rendererDeviceList renderFormat renderStyle "
	  "resolution resolve resource rootLock rootNode rotationReset sds shader shaderList "
	  "shadowPercentage shadowStrength shininess silhouettes sizeRange smoothness source specular "
	  "specularColor specularLightMap spotAngle spotDecay startAngle style subdivision "
	  "suspendUpdates targetFrameRate tension texture textureCoordinateList textureCoordinates "
	  "textureLayer textureList textureMember textureMode textureModeList textureRenderFormat "
	  "textureRepeat textureRepeatList textureTransform textureTransformList textureType toon "
	  "transform transparent tunnelDepth tweenMode useDiffuseWithTexture useLineOffset userData "
	  "useTargetFrameRate vertices widthVertices wind worldPosition worldTransform wrapTransform "
	  "wrapTransformList x xAxis y yAxis yon z zAxis" },
	/* RealMedia. */
	{ NAME_FUNCTION, 850,
	  "playFromToTime realPlayerNativeAudio realPlayerPromptToInstall realPlayerVersion seek" },
	{ NAME_PROPERTY, 850, "displayRealLogo lastError password percentBuffered" },
	/* Speech. */
	{ NAME_FUNCTION, 900,
	  "voiceCount voiceGet voiceGetAll voiceGetPitch voiceGetRate voiceGetVolume voiceInitialize "
	  "voicePause voiceResume voiceSet voiceSetPitch voiceSetRate voiceSetVolume voiceSpeak "
	  "voiceState voiceStop voiceWordPos" },
	/* DVD. */
	{ NAME_FUNCTION, 1000,
	  "activateAtLoc activateButton chapterCount frameStep playerParentalLevel returnToTitle "
	  "rootMenu selectAtLoc selectButton selectButtonRelative subPictureType titleMenu" },
	{ NAME_PROPERTY, 1000,
	  "angleCount aspectRatio audio audioChannelCount audioExtension audioFormat audioSampleRate "
	  "audioStream audioStreamCount buttonCount chapter chapterCount closedCaptions domain folder "
	  "fullScreen mediaStatus selectedButton startTimeList stopTimeList subPicture "
	  "subPictureCount titleCount videoFormat" },
	{ NAME_EVENT, 1000, "DVDeventNotification" },
};

const size_t missing_group_count = COUNT_OF(missing_names);

Bytes name_group_next(const char **names) {
	Bytes name = { (const uint8_t *)*names, strcspn(*names, " ") };
	*names += name.size + ((*names)[name.size] == ' ');
	return name;
}

bool vocabulary_lacks(Vm *vm, Atom name) {
	for (size_t i = 0; i < missing_group_count; i++) {
		const NameGroup *group = &missing_names[i];
		bool applies = group->kind == NAME_FUNCTION && group->since <= vm->profile.version;
		for (const char *rest = group->names; applies && *rest;) {
			if (bytes_equal_ignoring_case(name_group_next(&rest), atom_bytes(vm, name)))
				return true;
		}
	}
	return false;
}
